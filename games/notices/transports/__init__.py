"""The ways in which a notice leaves the site: mail, push, Discord and Slack."""
