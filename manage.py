#!/usr/bin/env python
"""The `atlantis` command, for use in a checkout."""

from atlantis_site.cli import main

if __name__ == "__main__":
    main()
