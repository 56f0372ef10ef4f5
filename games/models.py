"""Django and its type checker look here for models, so each feature that has any is listed."""

# ruff: noqa: F401

import games.blocks.models
import games.chat.models
import games.clocks.models
import games.core.models
import games.home.models
import games.inbox.models
import games.invitations.models
import games.lobby.models
import games.matchmaking.models
import games.moderation.models
import games.new_game.models
import games.notices.models
import games.one_device.models
import games.orders.models
import games.play_now.models
import games.presence.models
import games.ratings.models
import games.review.models
import games.search.models
import games.tournaments.models
