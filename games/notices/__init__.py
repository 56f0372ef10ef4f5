"""The transports that carry a notice. services/outbox.py decides who gets one."""
