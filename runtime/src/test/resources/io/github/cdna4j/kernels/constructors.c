volatile int digits;

__attribute__((constructor)) static void last(void) { digits = 10 * digits + 3; }
__attribute__((constructor(2000))) static void second(void) { digits = 10 * digits + 2; }
__attribute__((constructor(300))) static void first(void) { digits = 10 * digits + 1; }
__attribute__((destructor)) static void never(void) { digits = 0; }
