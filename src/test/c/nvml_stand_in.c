/* A stand-in for libnvidia-ml with two cards. Tests set its globals; each -DNO_... leaves a symbol out. */
#include <stdio.h>
#include <time.h>

enum { SUCCESS = 0, UNINITIALIZED = 1, NOT_SUPPORTED = 3, NO_PERMISSION = 4, NOT_FOUND = 6, INSUFFICIENT_SIZE = 7 };

typedef struct {
    const char *name, *uuid;
    unsigned bus, mean_mw, instant_mw;
} card_t;

typedef struct {
    char bus_id_legacy[16];
    unsigned domain, bus, device, device_id, subsystem_id;
    char bus_id[32];
} pci_info_t;

typedef struct {
    unsigned field_id, scope_id;
    long long timestamp, latency_usec;
    int value_type, status;
    union { double d; unsigned ui; unsigned long ul; unsigned long long ull; unsigned short us; } value;
} field_value_t;

_Static_assert(sizeof(pci_info_t) == 68 && sizeof(field_value_t) == 40, "the sizes of NVML's own structures");

static const card_t cards[] = {
    {"Stand-in A", "GPU-aaaaaaaa-0000-1111-2222-333333333333", 0x01, 11000, 12500},
    {"Stand-in B", "GPU-bbbbbbbb-0000-1111-2222-333333333333", 0xc1, 70000, 72250},
};

int init_status, read_status, open_count, forbidden_cards, unsupported_field, added_mj, added_mw;
int core_lock_status, memory_lock_status, memory_clock_count = 3;
int architecture = 8, value_type = 1, limit_mw = 160000, core_mhz = 2650, field_reads;

/* For so many reads of its power, the card holds its clocks and draws more; then the clocks fall. */
int held_reads;

#ifdef FOLLOWS_LOAD
/* There is then one card, which draws 40 W for each core that the process kept busy over the last few reads. */
enum { CARD_COUNT = 1 };

static double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

static unsigned load_mw(void) {
    enum { READS = 4 };
    static double wall[READS], busy[READS];
    double *old_wall = &wall[field_reads % READS], *old_busy = &busy[field_reads % READS];
    double now = seconds_on(CLOCK_MONOTONIC), used = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    double cores = (used - *old_busy) / (now - *old_wall);
    *old_wall = now;
    *old_busy = used;
    return 40000 * cores;
}
#else
enum { CARD_COUNT = 2 };
static unsigned load_mw(void) { return 0; }
#endif

int nvmlInit_v2(void) { open_count += init_status == SUCCESS; return init_status; }
int nvmlShutdown(void) { open_count--; return SUCCESS; }
int nvmlDeviceGetCount_v2(unsigned *count) { *count = CARD_COUNT; return SUCCESS; }
int nvmlDeviceGetName(const card_t *card, char *text, unsigned n) { snprintf(text, n, "%s", card->name); return 0; }
int nvmlDeviceGetUUID(const card_t *card, char *text, unsigned n) { snprintf(text, n, "%s", card->uuid); return 0; }
int nvmlDeviceGetPowerUsage(const card_t *card, unsigned *mw) { *mw = card->mean_mw; return read_status; }

int nvmlDeviceGetHandleByIndex_v2(unsigned index, const card_t **card) {
    *card = &cards[index];
    return forbidden_cards >> index & 1 ? NO_PERMISSION : SUCCESS;
}

int nvmlDeviceGetPciInfo_v3(const card_t *card, pci_info_t *info) {
    *info = (pci_info_t) {.bus = card->bus};
    return SUCCESS;
}

int nvmlDeviceGetSupportedMemoryClocks(const card_t *card, unsigned *count, unsigned *mhz) {
    static const unsigned clocks[] = {9001, 5001, 810};
    if (*count < memory_clock_count) return INSUFFICIENT_SIZE;
    for (*count = 0; *count < memory_clock_count; ++*count) mhz[*count] = clocks[*count];
    return open_count ? SUCCESS : UNINITIALIZED;
}

/* As on a real card, they fall in small steps, and the slowest memory goes with the slower cores only. */
int nvmlDeviceGetSupportedGraphicsClocks(const card_t *card, unsigned memory, unsigned *count, unsigned *mhz) {
    unsigned top = memory == 810 ? 2100 : 2760, needed = (top - 210) / 15 + 1;
    if (memory != 9001 && memory != 5001 && memory != 810) return NOT_FOUND;
    if (*count < needed) return INSUFFICIENT_SIZE;
    for (*count = 0; *count < needed; ++*count) mhz[*count] = top - 15 * *count;
    return SUCCESS;
}

/* A lock is a file in FOLDER, so that it outlives the process as a real one does. Zero resets it. */
static int lock(const card_t *card, const char *clock, unsigned mhz, int status) {
    char path[4096];
    if (!open_count) return UNINITIALIZED;
    if (status != SUCCESS) return status;
    snprintf(path, sizeof path, "%s/%c-%s", FOLDER, (int) ('a' + (card - cards)), clock);
    if (mhz == 0) {
        remove(path);
        return SUCCESS;
    }
    FILE *file = fopen(path, "w");
    fprintf(file, "%u", mhz);
    return fclose(file);
}

int nvmlDeviceResetGpuLockedClocks(const card_t *card) { return lock(card, "core", 0, core_lock_status); }
int nvmlDeviceResetMemoryLockedClocks(const card_t *card) { return lock(card, "memory", 0, memory_lock_status); }

int nvmlDeviceSetGpuLockedClocks(const card_t *card, unsigned min, unsigned max) {
    return lock(card, "core", max, core_lock_status);
}

int nvmlDeviceSetMemoryLockedClocks(const card_t *card, unsigned min, unsigned max) {
    return lock(card, "memory", max, memory_lock_status);
}

#ifndef NO_DETAILS
int nvmlDeviceGetArchitecture(const card_t *card, unsigned *value) { *value = architecture; return SUCCESS; }
int nvmlDeviceGetEnforcedPowerLimit(const card_t *card, unsigned *mw) { *mw = limit_mw; return SUCCESS; }

int nvmlDeviceGetClockInfo(const card_t *card, int type, unsigned *mhz) {
    *mhz = type == 0 ? (field_reads < held_reads ? 2760 : core_mhz) : type == 2 ? 9001 : 1;
    return read_status;
}

#ifdef MAX_CLOCK
int nvmlDeviceGetMaxClockInfo(const card_t *card, int type, unsigned *mhz) { *mhz = type ? 9001 : 2760; return 0; }
#endif
#endif

#ifndef NO_ENERGY
int nvmlDeviceGetTotalEnergyConsumption(const card_t *card, unsigned long long *mj) {
    *mj = 0xffffff00ULL + added_mj; /* About to outgrow 32 bits. */
    return read_status;
}
#endif

#ifndef NO_FIELDS
int nvmlDeviceGetFieldValues(const card_t *card, int count, field_value_t *field) {
    unsigned mw = added_mw + load_mw() + (field->field_id == 186 ? card->instant_mw : card->mean_mw);
    mw += field_reads++ < held_reads ? 19000 : 0;
    field->status = field->field_id == unsupported_field || field->scope_id != 0 ? NOT_SUPPORTED : SUCCESS;
    field->value_type = value_type;
    field->value.ull = -1; /* Rubbish beyond a narrow value. */
    switch (value_type) {
        case 0: field->value.d = mw; break;
        case 1: case 5: field->value.ui = mw; break;
        case 2: field->value.ul = mw; break;
        case 6: field->value.us = mw; break;
        default: field->value.ull = mw;
    }
    return read_status;
}
#endif
