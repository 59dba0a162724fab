/* A library whose destructor crashes, as a shader compiler's does under a thread that is still compiling. */
#include <stdlib.h>

__attribute__((destructor)) static void crash(void) { abort(); }
