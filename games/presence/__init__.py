"""Who is around: who has a page of the site open, or a program that is using the API."""
