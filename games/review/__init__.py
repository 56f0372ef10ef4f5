"""A coach for games that are over: what each turn cost, how much was luck, and another try.

Plain Python     findings, luck, ledger; a turn's verdict comes from `games.advice.verdicts`
Making one       models, services, jobs
Showing it       authors, chart, report, views, tags
Another try      attempt, screen, attempt_views, playing_on
"""
