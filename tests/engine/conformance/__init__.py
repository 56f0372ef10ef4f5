"""What must hold of any ruleset. Only the tests of the checks themselves name one."""
