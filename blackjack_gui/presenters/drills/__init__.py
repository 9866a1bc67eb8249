"""The drills screen: the courses, the drills, and the one in progress."""
