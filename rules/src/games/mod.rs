mod medjan;
