// Evidence: all of the plugins.
#pragma once

#include "Containers/UnrealString.h"

namespace StandIn
{
enum class EVerbosity
{
	Log,
	Warning,
	Error
};

struct FLogCategory
{
	const char* Name;
};

void Log(const FLogCategory& Category, EVerbosity Verbosity, const FString& Message);
}

#define DECLARE_LOG_CATEGORY_EXTERN(Name, Default, Most) extern StandIn::FLogCategory Name
#define DEFINE_LOG_CATEGORY(Name) StandIn::FLogCategory Name = {#Name}
#define DEFINE_LOG_CATEGORY_STATIC(Name, Default, Most) static DEFINE_LOG_CATEGORY(Name)
#define UE_LOG(Category, Verbosity, ...)                                                                               \
	StandIn::Log(Category, StandIn::EVerbosity::Verbosity, FString::Printf(__VA_ARGS__))
