"""What admins and moderators may do. games/admin/ has their pages."""
