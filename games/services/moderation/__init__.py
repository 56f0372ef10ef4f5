"""Reports, and what admins may do. games/admin/ has their pages."""
