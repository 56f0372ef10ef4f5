"""From the outbox to a person: where, whether, when and in what words."""
