"""The code that build/web.py and build/android.py share, to prepare the source that goes into a build."""
