"""A player's own strategy pages, which they keep to look at during a hand.

`notebook` has the rules: how many pages are kept, which ones new pages replace, and which a request
means. `store` has the SQL, and `views` shows the contents, one page, or a copy as files. How text
becomes pages is in `engine.files.pages`.
"""
