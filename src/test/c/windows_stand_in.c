/* A stand-in for AMD's display library, and for the parts of kernel32 and cfgmgr32 that are called. */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

/* ADL */

typedef struct {
    int size, index;
    char udid[256];
    int bus, device, function, vendor;
    char name[256], display[256];
    int present, exists;
    char driver_path[256], driver_path_ext[256], pnp[256];
    int os_display;
} adapter_t;

typedef struct {
    int size;
    struct { int supported, value; } sensors[256];
} log_t;

_Static_assert(sizeof(adapter_t) == 1572 && sizeof(log_t) == 2052, "the sizes of ADL's own structures");

enum { APU = 5, CARD = 7 };

/* The card has two outputs, and so two records. */
static const adapter_t adapters[] = {
    {.index = 0, .bus = 0, .name = "Intel(R) UHD Graphics"},
    {.index = APU, .bus = 0xc4, .name = "AMD Radeon(TM) 780M"},
    {.index = CARD, .bus = 3, .name = "AMD Radeon RX 7800 XT"},
    {.index = 8, .bus = 3, .name = "AMD Radeon RX 7800 XT"},
};

int adl_contexts, board_watts = 187, chip_watts = 150, has_pmlog = 1, has_overdrive = 1;

int ADL2_Main_Control_Create(void *(*allocate)(int), int connected_only, void **context) {
    *context = allocate(16);
    adl_contexts++;
    return *context && connected_only == 1 ? 0 : -1;
}

int ADL2_Main_Control_Destroy(void *context) { free(context); adl_contexts--; return 0; }
int ADL2_Adapter_NumberOfAdapters_Get(void *context, int *count) { *count = 4; return 0; }

int ADL2_Adapter_AdapterInfo_Get(void *context, adapter_t *info, int bytes) {
    if (bytes < sizeof adapters) return -4;
    memcpy(info, adapters, sizeof adapters);
    return 0;
}

static void offer(log_t *log, int sensor, int value) {
    log->sensors[sensor].supported = value > 0;
    log->sensors[sensor].value = value;
}

int ADL2_New_QueryPMLogData_Get(void *context, int index, log_t *log) {
    if (!has_pmlog) return -8;
    memset(log, 0, sizeof *log);
    offer(log, 1, 2430);
    offer(log, 2, 2425);
    offer(log, 23, index == APU ? 28 : chip_watts);
    offer(log, 30, index == APU ? 9 : 120);
    offer(log, 73, index == CARD ? board_watts : 0);
    return 0;
}

int ADL2_Overdrive6_CurrentPower_Get(void *context, int index, int type, int *value) {
    *value = 101 * 256 + 128;
    return has_overdrive && index == CARD && type == 0 ? 0 : -8;
}

/* The Energy Meter Interface, with a device of version 1, one that refuses to open, and the processor's. */

typedef struct { uint32_t a; uint16_t b, c; uint8_t d[8]; } guid_t;

static const guid_t energy_meter = {0x45bd8344, 0x7ed6, 0x49cf, {0xa4, 0x40, 0xc2, 0x76, 0xc9, 0x33, 0xb0, 0x53}};
static const char16_t paths[] = u"\\\\?\\old\0\\\\?\\busy\0\\\\?\\cpu\0";
static const char16_t *const channels[] = {
    u"RAPL_Package0_PKG", u"RAPL_Package0_DRAM", u"RAPL_Package0_PP0", u"RAPL_Package0_PP1"};

enum { OLD = 0x40, CPU = 0x44, TIMER = 0x48 };

int open_handles, has_meters = 1, has_graphics_counter = 1, added_package_mwh, added_graphics_mwh, control_fails;

int CM_Get_Device_Interface_List_SizeW(uint32_t *length, const guid_t *guid, void *device, uint32_t flags) {
    *length = has_meters && !memcmp(guid, &energy_meter, sizeof *guid) ? sizeof paths / 2 : 1;
    return 0;
}

int CM_Get_Device_Interface_ListW(const guid_t *guid, void *device, char16_t *list, uint32_t length, uint32_t flags) {
    memcpy(list, length > 1 ? paths : u"", 2 * length);
    return 0;
}

intptr_t CreateFileW(const char16_t *path, uint32_t access, uint32_t share, void *security, uint32_t disposition) {
    intptr_t handle = !memcmp(path, u"\\\\?\\old", 16) ? OLD : !memcmp(path, u"\\\\?\\cpu", 16) ? CPU : -1;
    if (handle == -1 || access != 0x80000000u || share != 3 || disposition != 3) return -1;
    open_handles++;
    return handle;
}

int CloseHandle(intptr_t handle) { open_handles--; return 1; }

static uint32_t metadata(uint8_t *out) {
    uint32_t at = 68;
    memset(out, 0, at);
    out[66] = 4;
    for (int i = 0; i < 4; i++) {
        uint16_t bytes = 2;
        while (channels[i][bytes / 2 - 1]) bytes += 2;
        memset(out + at, 0, 4);
        memcpy(out + at + 4, &bytes, 2);
        memcpy(out + at + 6, channels[i], bytes);
        at += 6 + bytes;
    }
    return at;
}

int DeviceIoControl(
        intptr_t handle, uint32_t code, void *in, uint32_t in_bytes, void *out, uint32_t room, uint32_t *written) {
    uint8_t table[512];
    uint16_t version = handle == OLD ? 1 : 2;
    uint32_t table_bytes = metadata(table);
    uint64_t measurements[4][2] = {
        {7000000000000000 + 1000000000ULL * added_package_mwh, 1}, {5, 1}, {5, 1},
        {has_graphics_counter ? 9000000000000 + 1000000000ULL * added_graphics_mwh : 0, 1}};
    const void *answers[] = {&version, &table_bytes, table, measurements};
    const uint32_t sizes[] = {2, 4, table_bytes, sizeof measurements};
    uint32_t function = (code - 0x224000) / 4;
    if (control_fails || function > 3 || room < sizes[function]) return 0;
    memcpy(out, answers[function], *written = sizes[function]);
    return 1;
}

/* Waitable timers, which return at once and keep what they were asked. */

int has_fine_timers = 1, waited_100ns;
static int64_t due;

intptr_t CreateWaitableTimerExW(void *security, void *name, uint32_t flags, uint32_t access) {
    if (!has_fine_timers || flags != 2 || (access & 0x100002) != 0x100002) return 0;
    open_handles++;
    return TIMER;
}

int SetWaitableTimer(intptr_t timer, const int64_t *when, int period) { due = *when; return timer == TIMER && !period; }
int WaitForSingleObject(intptr_t timer, uint32_t milliseconds) { waited_100ns -= due; return 0; }
