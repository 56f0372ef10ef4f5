"""Reports, the powers of admins, and the trail that their use leaves."""
