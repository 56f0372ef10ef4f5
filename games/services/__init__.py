"""Every write goes through here, and so does any read that must decide who may see what.

Start at play.py, the one way to add a row to a game's log.

The write path       play, log, snapshots, locking, prepared, announcing, refusals
What follows a move  standing_orders (acts for a person), stand_ins (a bot in a person's seat),
                     bots_pace (when a bot moves), outbox (whom to tell), ratings
At the table         access, presence, chat, orders (what a player keeps), votes, halts, seating
Before the game      lobby/
Work that falls due  schedules, bot_turns, clocks/, notices/
Beyond one game      game_lists, people/, moderation/, records/
"""
