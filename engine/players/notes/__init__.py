"""A player's own strategy pages, which they keep to look at during a hand.

`notebook` has the rules: how many pages are kept, how text becomes pages, and which pages a request
means. `store` has the SQL, and `views` shows the contents, one page, or a copy as files.
"""
