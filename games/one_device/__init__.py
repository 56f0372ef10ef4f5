"""Automatic set-up for people who share one device. games/core/shared_device.py has the curtain."""
