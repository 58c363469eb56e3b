// Evidence: OUU for a variable of text; VRE for GetValueOnGameThread; Tempo for ECVF_Cheat; public game code for
// commands.
#pragma once

#include "Containers/UnrealString.h"

enum EConsoleVariableFlags
{
	ECVF_Default,
	ECVF_Cheat
};

class UWorld;

namespace StandIn
{
using FCommand = void (*)(UWorld*);

FCommand& ConsoleCommand(const FString& Name);
FString& ConsoleVariable(const FString& Name);
}

template <typename T>
class TAutoConsoleVariable
{
public:
	TAutoConsoleVariable(const TCHAR* Name, const T& Default, const TCHAR* Help, uint32 Flags = ECVF_Default)
		: Value(StandIn::ConsoleVariable(Name) = Default)
	{
	}
	T GetValueOnGameThread() const { return Value; }

private:
	T& Value;
};

struct FConsoleCommandWithWorldDelegate
{
	static FConsoleCommandWithWorldDelegate CreateStatic(void (*Function)(UWorld*)) { return {Function}; }

	void (*StandIn)(UWorld*);
};

class FAutoConsoleCommandWithWorld
{
public:
	FAutoConsoleCommandWithWorld(const TCHAR* Name, const TCHAR* Help, const FConsoleCommandWithWorldDelegate& Command)
	{
		StandIn::ConsoleCommand(Name) = Command.StandIn;
	}
};
