#include <stddef.h>

typedef enum { PRESS_SUCCESS, PRESS_JAMMED, PRESS_NO_JOB, PRESS_TOO_SMALL, PRESS_VERSION } pressStatus;
typedef struct pressJob_st *pressJob;

typedef struct { unsigned version; int sheets; } pressWear_v2_t;
typedef pressWear_v2_t pressWear_t;
#define pressWear_v2 (sizeof(pressWear_v2_t) | 2 << 24)
typedef struct { size_t structSize; int index; int sheets; } pressTray;
typedef struct { unsigned count; unsigned *ids; } pressQueueInfo;
#define PRESS_NAME_SIZE 16

pressStatus pressCreate(pressJob *job);
pressStatus pressDestroy(pressJob *job);
pressStatus pressAdd(pressJob job, const void *page, size_t size);
pressStatus pressRun(pressJob job, int numOptions, const char *const *options);
pressStatus pressGetLogSize(pressJob job, size_t *size);
pressStatus pressGetLog(pressJob job, char *log);
pressStatus pressGetPlateSize(pressJob job, size_t *size);
pressStatus pressGetPlate(pressJob job, void *plate);
pressStatus pressGetNumInks(int *number);
pressStatus pressGetInks(int *inks);
pressStatus pressClean(int water, const char **errorLog);

pressStatus pressGetWear(pressWear_t *wear);
pressStatus pressGetTray(pressTray *tray);
pressStatus pressGetTrays(int count, pressTray *trays);
pressStatus pressSetQueue(unsigned length, unsigned growth);
pressStatus pressGetQueue(unsigned *count, unsigned *ids);
pressStatus pressGetQueueInfo(pressQueueInfo *info);
pressStatus pressGetModel(char *model, unsigned *room);
pressStatus pressGetRollers(int *rollers, unsigned bytes);
pressStatus pressGetName(char *name, unsigned length);
long pressScan(void *image, size_t room, size_t *used);
pressStatus pressScrap(pressJob *keep, pressJob job);
