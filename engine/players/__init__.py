"""What belongs to one player, whatever game they play.

A `Profile`, in `profile`, is all that they have chosen, and `drill_settings` is the part of it that
says how cards are shown. `settings` saves and changes it. `systems` keeps their own counting
systems, and `notes` their strategy pages. `privacy` exports or deletes everything about them.
`file_names` names the files in which these are handed back.
"""
