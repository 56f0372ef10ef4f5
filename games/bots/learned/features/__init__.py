"""What the network is told of a position: some numbers for each explorer, and some for each seat.

    From the engine     `packing` turns a state into bytes, laid out as `layout` says
    To the network      `describing` runs the rest over many positions, compiled by Numba
    The numbers         turns, waters, berths, queues and dangers, in that order

They are hints, and decide nothing: what is legal, and what comes of it, is asked of the engine.
A change here calls for training afresh.
"""
