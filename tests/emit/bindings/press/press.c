#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "press.h"

struct pressJob_st { char log[256]; };
static unsigned queued, to_come;

pressStatus pressCreate(pressJob *job) { *job = calloc(1, sizeof **job); return 0; }
pressStatus pressDestroy(pressJob *job) {
    if (!*job) return PRESS_NO_JOB;
    free(*job);
    *job = NULL;
    return 0;
}
pressStatus pressAdd(pressJob job, const void *page, size_t size) { return 0; }
pressStatus pressRun(pressJob job, int numOptions, const char *const *options) {
    if (!job) return PRESS_NO_JOB;
    job->log[0] = 0;
    for (int i = 0; i < numOptions; i++) strcat(strcat(job->log, options[i]), ";");
    return strstr(job->log, "jam") ? PRESS_JAMMED : 0;
}
pressStatus pressGetLogSize(pressJob job, size_t *size) {
    if (!job) return PRESS_NO_JOB;
    *size = strlen(job->log) + 1;
    return 0;
}
pressStatus pressGetLog(pressJob job, char *log) { strcpy(log, job->log); return 0; }
pressStatus pressGetPlateSize(pressJob job, size_t *size) { *size = 5; return 0; }
pressStatus pressGetPlate(pressJob job, void *plate) { memcpy(plate, "\1\0\2\0", 5); return 0; }
pressStatus pressGetNumInks(int *number) { *number = 3; return 0; }
pressStatus pressGetInks(int *inks) { inks[0] = 10, inks[1] = 20, inks[2] = 30; return 0; }
pressStatus pressClean(int water, const char **errorLog) {
    *errorLog = water ? NULL : "no water";
    return water ? 0 : PRESS_JAMMED;
}

pressStatus pressGetWear(pressWear_t *wear) {
    wear->sheets = 99;
    return wear->version == pressWear_v2 ? 0 : PRESS_VERSION;
}
pressStatus pressGetTray(pressTray *tray) {
    tray->sheets = 100 * tray->index + 1;
    return tray->structSize == sizeof *tray ? 0 : PRESS_VERSION;
}
pressStatus pressGetTrays(int count, pressTray *trays) {
    while (count--) if (pressGetTray(&trays[count])) return PRESS_VERSION;
    return 0;
}
pressStatus pressSetQueue(unsigned length, unsigned growth) { queued = length, to_come = growth; return 0; }
/* After each call that only counts, the queue grows by one, while there is growth to come. */
pressStatus pressGetQueue(unsigned *count, unsigned *ids) {
    unsigned room = *count;
    *count = queued;
    if (room < queued) {
        if (to_come) queued++, to_come--;
        return PRESS_TOO_SMALL;
    }
    for (unsigned i = 0; i < queued; i++) ids[i] = i;
    return 0;
}
pressStatus pressGetQueueInfo(pressQueueInfo *info) { return pressGetQueue(&info->count, info->ids); }
pressStatus pressGetModel(char *model, unsigned *room) { return pressGetName(model, *room); }
pressStatus pressGetRollers(int *rollers, unsigned bytes) {
    for (unsigned i = 0; i < bytes / sizeof *rollers; i++) rollers[i] = bytes;
    return 0;
}
pressStatus pressGetName(char *name, unsigned length) { snprintf(name, length, "room for %u", length); return 0; }
long pressScan(void *image, size_t room, size_t *used) { memcpy(image, "a\0c", *used = 3); return 7; }
pressStatus pressScrap(pressJob *keep, pressJob job) { return pressDestroy(&job); }
