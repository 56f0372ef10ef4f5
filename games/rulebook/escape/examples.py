from games.rulebook.example import Example

EXAMPLES: dict[str, Example] = {}
