"""The way from a chat to the page. The page itself is an adapter, in `adapters/web`.

`entrance` gives out the links that lead there, `store` keeps the sign-ins that they are traded
for, and `views` is what `/app` says.
"""
