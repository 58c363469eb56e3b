// Evidence: OUU for a variable of text; VRE for GetValueOnGameThread; Tempo for ECVF_Cheat.
#pragma once

#include "Containers/UnrealString.h"

enum EConsoleVariableFlags
{
	ECVF_Default,
	ECVF_Cheat
};

namespace StandIn
{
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
