{'includes': ['vuec.gypi']}
