"""What the network is told of each explorer. Most numbers lie between 0 and 1.

An array has a row for each explorer, or seat, and a column for each position. Ships come first.
A change here calls for training afresh.
"""

import numpy as np

from games.bots.learned.batch import HAND_TILES, LAUNCHING, MOVING, PLACING, ROLLING, SINKING, Batch
from games.bots.learned.grid import GAPS, NOWHERE, SIZE, STEPS, Array
from games.engine.pieces import SHIP_ROOM
from games.engine.turns import IDLE_ROUNDS, MOVE_POINTS

Named = dict[str, Array]
_NEVER = 20
"""The move points that stand for any longer way home."""


class Features:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        waters = batch.waters
        here = waters.rows.take(batch.spots(batch.cells), axis=1)
        self._here = dict(zip(waters.names, here, strict=True))
        self._aboard = batch.ship_of >= 0
        self._swimming = batch.in_play & ~self._aboard & (self._here["land"] == 0)

        of_seats = self._turn_order()
        own = self._company() | self._ships() | self._dangers() | self._queue()
        of_seats |= self._fortunes() | self._table()
        self.names = (*waters.names, *own, *of_seats)
        rows = np.empty((len(self.names), *batch.cells.shape), np.float32)
        rows[: len(here)] = here
        for row, numbers in zip(rows[len(here) :], own.values(), strict=False):
            row[...] = numbers
        by_seat = np.empty((len(of_seats), batch.players, batch.size), np.float32)
        for row, numbers in zip(by_seat, of_seats.values(), strict=True):
            row[...] = numbers
        by_seat.take(batch.seats, axis=1, out=rows[-len(of_seats) :], mode="clip")
        self.rows = rows.reshape(len(rows), -1)
        """A row for each of `names`, and a column for each explorer in each position."""

    def _lasts(self, sinkings: Array) -> Array:
        """The chance that the game is still on after so many more."""
        left: Array = (self._batch.last_sinking - sinkings) / self._batch.fuse
        chance: Array = np.minimum(1, np.maximum(0, left))
        return chance

    def _turn_order(self) -> Named:
        batch, players = self._batch, self._batch.players
        self._order = (np.arange(players, dtype=np.float32)[:, None] - batch.active) % players
        is_active = self._order == 0
        self._wait = np.where(is_active, np.float32(players), self._order)
        """The turns that end before a seat's next one begins."""
        self._points = is_active * batch.points
        self._sinkings = sinkings = self._wait - (batch.phase == ROLLING)
        turns_left = (batch.last_sinking - batch.fuse / 2 - sinkings) / players + 1
        self.time_left = self._lasts(sinkings + players)
        return {
            "moving now": self._points > 0,
            "points": self._points / MOVE_POINTS,
            "sinking now": is_active & (batch.phase == SINKING),
            "rolling now": is_active & (batch.phase == ROLLING),
            "next to move": self._order == 1,
            "wait": self._wait / players,
            "one more turn": self._lasts(sinkings),
            "two more turns": self.time_left,
            "four more turns": self._lasts(sinkings + 3 * players),
            "turns left": np.minimum(12, turns_left + self._points / MOVE_POINTS) / 8,
        }

    def _company(self) -> Named:
        """Who shares its ship, tile or water."""
        batch, count = self._batch, len(self._batch.names)
        places = (2 * batch.cells + self._aboard).astype(np.int16)
        self._together = (places[:, None] == places).astype(np.float32)
        heads = (batch.owns @ self._together.reshape(count, -1)).reshape(-1, count, batch.size)
        self._friends = friends = heads[batch.seats, np.arange(count)]
        self._strangers = (heads == 0) & batch.playing[:, None]
        heads[batch.seats, np.arange(count)] = 0
        lead = friends - heads.max(0)
        self._is_captain = self._aboard & (lead >= 0)
        return {
            "value": batch.values / 2,
            "aboard": self._aboard,
            "swimming": self._swimming,
            "protected": batch.protected,
            "spent": batch.spent & (self._points[batch.seats] > 0),
            "friends": (friends - 1) / 2,
            "rivals": heads.sum(0) / 2,
            "captain": self._is_captain,
            "sole captain": self._aboard & (lead > 0),
            "value here": np.einsum("jep,jp->ep", self._together, batch.values) / 4,
        }

    def _ships(self) -> Named:
        """The berths within its reach, and the lot of the ship that it is on."""
        batch, aboard, seats = self._batch, self._aboard, self._batch.seats
        cells, crews, sail = batch.ship_cells, batch.crews, batch.waters.row("sail")
        room = (SHIP_ROOM - crews.sum(1)) * (cells != NOWHERE)
        voyage = 8 * sail.take(batch.spots(cells))
        steps = GAPS.take(cells[:, None] * SIZE + batch.cells) + self._swimming
        steps += ((steps == 0) | (room == 0)[:, None]) * np.float32(_NEVER)
        pull = np.exp(0.45 - 0.45 * steps)
        would_lead = (crews + 1 >= crews.max(1, keepdims=True)).take(seats, axis=1)
        demands = batch.owns @ (pull * ~aboard)
        demand, own_demand = demands.sum(1), demands.take(seats, axis=1)
        good = pull * np.exp(-0.15 * voyage)[:, None]
        led = good * would_lead
        crowding = (room + demand + 0.1)[:, None] - (own_demand + pull) / 2
        fares = steps + voyage[:, None] + np.float32(3) * ~would_lead
        self._by_ship = np.minimum(_NEVER, fares.min(0) + 1)

        around = cells + STEPS[:, None, None]
        taken = np.zeros((SIZE, batch.size), np.bool_)
        columns = np.arange(batch.size)
        taken[cells, columns] = True
        onward = (8 * sail.take(batch.spots(around)) < voyage) & ~taken[around, columns]
        ship = batch.ship_of * batch.size + columns
        ways, friends_waiting = (
            onward.sum(0).take(ship),
            demands[batch.ship_of, seats[:, None], columns],
        )
        nearest = pull.max(0)
        return {
            "berth near": nearest,
            "berth at hand": nearest > 0.99,
            "good berth": 2 * good.max(0),
            "berth as captain": 2 * led.max(0),
            "berth in spite of others": 3 * (led * room[:, None] / crowding).max(0),
            "share of berths": (pull * (room / (1 + demand))[:, None]).sum(0),
            "empty ship near": (pull * (room == SHIP_ROOM)[:, None]).max(0),
            "own ship near": (pull * (crews > 0).take(seats, axis=1)).max(0),
            "way by ship": self._by_ship / _NEVER,
            "room aboard": aboard * room.take(ship) / 2,
            "friends waiting": aboard * friends_waiting / 2,
            "rivals waiting": aboard * (demand.take(ship) - friends_waiting) / 3,
            "hemmed in": aboard & (ways == 0) & (self._here["landing"] == 0),
            "ways onward": aboard * np.minimum(2, ways) / 2,
        }

    def _dangers(self) -> Named:
        """A seat seldom attacks its own, so only the rolls of strangers count."""
        batch, here = self._batch, self._here
        rolls_first = self._order[:, None] < self._wait[batch.seats]
        hostile = (self._strangers & rolls_first).sum(0, np.float32)
        exposed = self._swimming & ~batch.protected

        def struck(odds: Array) -> Array:
            chance: Array = 1 - np.exp(-0.4 * odds * hostile)
            return chance

        return {
            "hostile rolls": hostile / 3,
            "eaten": exposed * struck(here["eater odds"] + here["swallower odds"]),
            "swallowed": self._aboard * struck(here["swallower odds"]),
            "tipped": self._aboard * struck(here["tipper odds"]),
        }

    def _queue(self) -> Named:
        """The move points that it needs, and those that its seat will rather spend on others."""
        batch, here = self._batch, self._here
        # A hex by swimming takes one point but a whole turn, and so counts for more.
        afoot = np.minimum(self._by_ship, 1 + 20 * here["straight"])
        voyage = 8 * here["sail"] + np.float32(2) * ~self._is_captain
        self.need = need = np.where(self._aboard, voyage + 1, afoot)
        shared = np.where(self._aboard, voyage / self._friends + 1, afoot * 0.8)
        claim = (batch.values / shared) ** 2 * batch.in_play + 1e-9
        ahead, ahead_here = np.empty_like(need), np.empty_like(need)
        edges = np.searchsorted(batch.seats, range(batch.players + 1)).tolist()
        for own in map(slice, edges, edges[1:]):
            goes_first = claim[own, None] / (claim[own, None] + claim[own])
            ahead[own] = np.einsum("jep,jp->ep", goes_first, shared[own]) - shared[own] / 2
            ahead_here[own] = (goes_first * self._together[own, own]).sum(0) - 0.5
        points, sinkings = self._points[batch.seats], self._sinkings[batch.seats]

        def in_time(turns: Array) -> Array:
            later = self._lasts(sinkings + np.maximum(0, turns - 1) * batch.players)
            return np.where(turns > 0, later, np.float32(1))

        turns = np.ceil((need - points) / MOVE_POINTS)
        return {
            "need": need / 12,
            "need is small": np.exp(-0.25 * need),
            "home this turn": turns <= 0,
            "home next turn": turns <= 1,
            "home in two turns": turns <= 2,
            "others first": np.sqrt(np.maximum(0, ahead)) / 5,
            "others first here": ahead_here,
            "in time": in_time(turns),
            "in time after others": in_time((need + ahead - points) / MOVE_POINTS),
            "in time by swimming": in_time(8 * here["straight"] + (points == 0)),
        }

    def _fortunes(self) -> Named:
        batch = self._batch
        promise = batch.owns @ (np.exp(-0.15 * self.need) * batch.values * batch.in_play)
        total = batch.banked + promise
        return {
            "own in play": batch.owns @ batch.in_play / 10,
            "own aboard": batch.owns @ self._aboard / 4,
            "own swimming": batch.owns @ self._swimming / 4,
            "own promise": promise / 3,
            "lead": np.tanh((total - total.mean(0)) / 3),
            "values guessed": batch.doubts > 0,
            **dict(zip(HAND_TILES, np.minimum(2, batch.hands), strict=True)),
        }

    def _table(self) -> Named:
        batch = self._batch
        return {
            "players": batch.playing.sum(0) / 2 - 2,
            "tiles": batch.tiles / 40,
            "no tiles": batch.tiles == 0,
            "endless": batch.last_sinking > batch.tiles,
            "idle": batch.idle / (IDLE_ROUNDS * batch.players),
            "placing": batch.phase == PLACING,
            "launching": batch.phase == LAUNCHING,
            "before sinking": batch.phase == SINKING,
            "points of the mover": (batch.phase == MOVING) * batch.points / MOVE_POINTS,
            "left to set up": batch.to_set_up / np.where(batch.phase == PLACING, 40, 8),
            "dive dice": np.array(any(roll.dive for roll in batch.box.rolls)),
        }
