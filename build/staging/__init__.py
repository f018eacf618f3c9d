"""Behind build/web.py and build/android.py: prepares the source that goes into a build."""
