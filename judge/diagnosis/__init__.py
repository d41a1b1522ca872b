"""Why a solution fails: the smallest input, its replay, and how time grows."""
