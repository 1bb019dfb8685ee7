"""What people bring: counting systems and strategy pages, typed or as files."""
