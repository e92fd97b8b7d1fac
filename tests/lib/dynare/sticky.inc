@#define sectors = ["goods", "services"]
@#define oldest = 3
