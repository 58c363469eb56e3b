#include "Async/ParallelFor.h"
#include "Async/TaskGraphInterfaces.h"
#include "HAL/IConsoleManager.h"
#include "Hash/CityHash.h"
#include "Misc/AutomationTest.h"
#include "Modules/ModuleManager.h"
#include "StandIn.h"

#include <pthread.h>

const FVector FVector::ZeroVector = {0.0, 0.0, 0.0};
const FRotator FRotator::ZeroRotator = {0.0, 0.0, 0.0};
const FColor FColor::White = {255, 255, 255};
const FColor FColor::Red = {255, 0, 0};
const FColor FColor::Green = {0, 255, 0};
const FColor FColor::Yellow = {255, 255, 0};
const FColor FColor::Cyan = {0, 255, 255};
const FColor FColor::Magenta = {255, 0, 255};
const FColor FColor::Orange = {255, 128, 0};

/** Characters of up to three bytes are enough for the runs. */
std::string StandIn::Narrow(const TCHAR* Text)
{
	std::string Bytes;
	for (; *Text; ++Text)
	{
		const int32 More = *Text < 0x80 ? 0 : *Text < 0x800 ? 1 : 2;
		Bytes += static_cast<char>((More == 0 ? 0 : More == 1 ? 0xC0 : 0xE0) | *Text >> 6 * More);
		for (int32 Place = More - 1; Place >= 0; --Place)
		{
			Bytes += static_cast<char>(0x80 | (*Text >> 6 * Place & 0x3F));
		}
	}
	return Bytes;
}

std::u16string StandIn::Widen(const char* Text)
{
	std::u16string Wide;
	for (; *Text; ++Text)
	{
		const uint8 Byte = static_cast<uint8>(*Text);
		if ((Byte & 0xC0) == 0x80)
		{
			Wide.back() = static_cast<TCHAR>(Wide.back() << 6 | (Byte & 0x3F));
		}
		else
		{
			Wide += static_cast<TCHAR>(Byte < 0x80 ? Byte : Byte < 0xE0 ? Byte & 0x1F : Byte & 0x0F);
		}
	}
	return Wide;
}

std::u16string StandIn::Format(const TCHAR* Pattern, const std::vector<FArgument>& Arguments)
{
	std::u16string Text;
	size_t Used = 0;
	for (; *Pattern; ++Pattern)
	{
		if (*Pattern != '%')
		{
			Text += *Pattern;
			continue;
		}
		Require(Used < Arguments.size() && *++Pattern == Arguments[Used].first, "a format does not fit its arguments");
		Text += Arguments[Used++].second;
	}
	Require(Used == Arguments.size(), "a format has too many arguments");
	return Text;
}

std::u16string FString::Folded() const
{
	std::u16string Lower = Text;
	for (TCHAR& Letter : Lower)
	{
		Letter = Letter >= 'A' && Letter <= 'Z' ? static_cast<TCHAR>(Letter - 'A' + 'a') : Letter;
	}
	return Lower;
}

void FString::ReplaceInline(const TCHAR* From, const TCHAR* To)
{
	const std::u16string Old = From;
	const std::u16string New = To;
	for (size_t At = Text.find(Old); At != std::u16string::npos; At = Text.find(Old, At + New.size()))
	{
		Text.replace(At, Old.size(), New);
	}
}

uint64 CityHash64(const char* Bytes, uint32 Length)
{
	return std::hash<std::string>()(std::string(Bytes, Length));
}

/** A second thread takes the odd indices. */
void ParallelFor(int32 Num, const TFunction<void(int32)>& Body)
{
	++StandIn::Process().ParallelFors;
	const auto RunFrom = [&](int32 First)
	{
		for (int32 Index = First; Index < Num; Index += 2)
		{
			Body(Index);
		}
	};
	using FRunFrom = decltype(RunFrom);
	const auto Work = [](void* Function) -> void*
	{
		(*static_cast<FRunFrom*>(Function))(1);
		return nullptr;
	};
	pthread_t Worker;
	StandIn::Require(pthread_create(&Worker, nullptr, Work, const_cast<std::remove_const_t<FRunFrom>*>(&RunFrom)) == 0,
		"no thread could be started");
	RunFrom(StandIn::Process().bDropsJobs ? 2 : 0);
	pthread_join(Worker, nullptr);
}

FTaskGraphInterface& FTaskGraphInterface::Get()
{
	static FTaskGraphInterface Graph;
	return Graph;
}

bool IsRunningCommandlet()
{
	return StandIn::Process().bCommandlet;
}

StandIn::FProcess& StandIn::Process()
{
	static FProcess State;
	return State;
}

void StandIn::Log(const FLogCategory& Category, EVerbosity Verbosity, const FString& Message)
{
	if (Verbosity != EVerbosity::Log)
	{
		Process().Log.push_back(Narrow(*Message));
	}
}

StandIn::FCommand& StandIn::ConsoleCommand(const FString& Name)
{
	static std::map<FString, FCommand> Commands;
	return Commands[Name];
}

FString& StandIn::ConsoleVariable(const FString& Name)
{
	static std::map<FString, FString> Variables;
	return Variables[Name];
}

std::map<std::string, IModuleInterface*>& StandIn::Modules()
{
	static std::map<std::string, IModuleInterface*> Linked;
	return Linked;
}

std::map<std::string, FAutomationTestBase*>& StandIn::AutomationTests()
{
	static std::map<std::string, FAutomationTestBase*> Tests;
	return Tests;
}

FAutomationTestBase::FAutomationTestBase(const char* Name, EAutomationTestFlags Flags)
{
	StandIn::AutomationTests()[Name] = this;
}

bool FAutomationTestBase::TestTrue(const TCHAR* What, bool bValue)
{
	if (!bValue)
	{
		std::printf("  not so: %s\n", StandIn::Narrow(What).c_str());
		++StandIn::Process().Failures;
	}
	return bValue;
}

bool FAutomationTestBase::TestEqual(const TCHAR* What, double Actual, double Expected, double Tolerance)
{
	return TestTrue(What, std::abs(Actual - Expected) <= Tolerance);
}
