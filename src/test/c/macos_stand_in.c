/* A stand-in for IOReport, IOKit and Core Foundation. It counts the objects that its caller has yet to release. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct object {
    char text[64];
    int64_t number;
    int is_mutable;
} object_t;

int live_objects, live_services, refuses_subscription, has_gpu_channel = 1, gpu_unit = 2, gpu_millijoules = 123456;
int has_battery_service = 1, battery_installed = 1, plugged_in;

static object_t units[] = {{"mJ"}, {"uJ "}, {"nJ"}, {"kWh"}};
static object_t channels[] = {{"ECPU Energy"}, {"GPU SRAM0"}, {"GPU Energy"}};
static object_t channel_array;

static object_t *create(const char *text, int64_t number) {
    object_t *object = calloc(1, sizeof *object);
    snprintf(object->text, sizeof object->text, "%s", text);
    object->number = number;
    live_objects++;
    return object;
}

void CFRelease(object_t *object) { free(object); live_objects--; }

object_t *CFStringCreateWithCString(void *allocator, const char *text, uint32_t encoding) {
    return encoding == 0x08000100 ? create(text, 0) : NULL;
}

unsigned char CFStringGetCString(object_t *string, char *text, long room, uint32_t encoding) {
    return snprintf(text, room, "%s", string->text) < room;
}

object_t *CFDictionaryCreateMutableCopy(void *allocator, long capacity, object_t *dictionary) {
    object_t *copy = create(dictionary->text, 0);
    copy->is_mutable = 1;
    return copy;
}

object_t *CFDictionaryGetValue(object_t *dictionary, object_t *key) {
    channels[2].number = dictionary->number;
    return strcmp(key->text, "IOReportChannels") ? NULL : &channel_array;
}

long CFArrayGetCount(object_t *array) { return 2 + has_gpu_channel; }
object_t *CFArrayGetValueAtIndex(object_t *array, long index) { return &channels[index]; }

/* A Boolean is one byte, and the rest of its register may hold anything. */
int CFBooleanGetValue(object_t *flag) { return 0x7700 | flag->number; }

unsigned char CFNumberGetValue(object_t *number, long type, int64_t *value) {
    *value = number->number;
    return type == 4;
}

object_t *IOReportCopyChannelsInGroup(object_t *group, object_t *subgroup, uint64_t a, uint64_t b, uint64_t c) {
    return strcmp(group->text, "Energy Model") || subgroup || a || b || c ? NULL : create("group", 0);
}

object_t *IOReportCreateSubscription(void *a, object_t *wanted, object_t **subscribed, uint64_t b, void *c) {
    if (refuses_subscription || !wanted->is_mutable) return NULL;
    *subscribed = create("subscribed", 0);
    return create("subscription", 0);
}

object_t *IOReportCreateSamples(object_t *subscription, object_t *wanted, void *unused) {
    static const int64_t per_millijoule[] = {1, 1000, 1000000, 1};
    return strcmp(subscription->text, "subscription") ? NULL : create("", gpu_millijoules * per_millijoule[gpu_unit]);
}

object_t *IOReportCreateSamplesDelta(object_t *older, object_t *newer, void *unused) {
    return create("", newer->number - older->number);
}

object_t *IOReportChannelGetChannelName(object_t *channel) { return channel; }
object_t *IOReportChannelGetUnitLabel(object_t *channel) { return &units[channel == &channels[2] ? gpu_unit : 0]; }
int64_t IOReportSimpleGetIntegerValue(object_t *channel, int index) { return channel->number; }

object_t *IOServiceMatching(const char *name) { return create(name, 0); }
int IOObjectRelease(unsigned service) { live_services--; return 0; }

unsigned IOServiceGetMatchingService(unsigned port, object_t *matching) {
    int found = has_battery_service && !strcmp(matching->text, "AppleSmartBattery");
    CFRelease(matching);
    live_services += found;
    return found ? 0x1a03 : 0;
}

/* As on Apple silicon, the plain capacity is a percentage. */
object_t *IORegistryEntryCreateCFProperty(unsigned service, object_t *key, void *allocator, uint32_t options) {
    const object_t properties[] = {
        {"BatteryInstalled", battery_installed}, {"ExternalConnected", plugged_in}, {"Voltage", 12500},
        {"Amperage", (uint32_t) -800}, {"CurrentCapacity", 80}, {"AppleRawCurrentCapacity", 4000}};
    for (int i = 0; i < 6; i++) {
        if (!strcmp(key->text, properties[i].text)) return create("", properties[i].number);
    }
    return NULL;
}
