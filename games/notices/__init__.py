"""What a notice says, and the transports that carry it. services/outbox.py decides who gets one."""
