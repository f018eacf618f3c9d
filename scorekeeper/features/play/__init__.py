"""The screen of one game, in play or past. `views` has the parts that use Flet."""
