#include "Library/MingleErrors.h"
#include "Modules/ModuleManager.h"

DEFINE_LOG_CATEGORY(LogMingle);

IMPLEMENT_MODULE(FDefaultModuleImpl, MingleRuntime)
