// Evidence: FDefaultModuleImpl in ALS; the rest in most of the plugins.
#pragma once

#include "CoreMinimal.h"

class IModuleInterface
{
public:
	virtual ~IModuleInterface() = default;
	virtual void StartupModule() {}
	virtual void ShutdownModule() {}
};

class FDefaultModuleImpl : public IModuleInterface
{
};

namespace StandIn
{
/** Every module that is linked, by name. */
std::map<std::string, IModuleInterface*>& Modules();
}

class FModuleManager
{
public:
	template <typename T>
	static T& LoadModuleChecked(const FName Name)
	{
		IModuleInterface* Module = StandIn::Modules()[StandIn::Narrow(*Name.ToString())];
		StandIn::Require(Module, "no module has that name");
		return static_cast<T&>(*Module);
	}
};

#define IMPLEMENT_MODULE(Class, Name)                                                                                  \
	static Class Name##Instance;                                                                                       \
	[[maybe_unused]] static const bool b##Name##Known = StandIn::Modules().emplace(#Name, &Name##Instance).second;
