/* Calls: a status, a handle, outputs, a string, an array, a callback and a renamed symbol. */
#include <stddef.h>

typedef enum kettleResult { KETTLE_SUCCESS = 0, KETTLE_ERROR_EMPTY = 1 } kettleResult;
typedef struct kettle_st *kettle_t;
typedef void (*kettleWhistle)(kettle_t kettle, void *userData);

/**
 * \brief Takes a kettle from the shelf.
 * \param[out] kettle The new kettle
 * \param[in] label Its name
 * \return ::KETTLE_SUCCESS, ::KETTLE_ERROR_EMPTY
 */
kettleResult kettleCreate(kettle_t *kettle, const char *label);

#define kettlePour kettlePour_v2
kettleResult kettlePour(kettle_t kettle, const float *cups, size_t numCups);

/** \deprecated Watch it instead. */
kettleResult kettleOnBoil(kettle_t kettle, kettleWhistle callback, void *userData);

const char *kettleGetErrorString(kettleResult result);
int kettleLog(const char *format, ...);
