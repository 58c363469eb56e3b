#include "Harness.h"

#include "Misc/AutomationTest.h"

#include <sys/wait.h>
#include <unistd.h>

namespace
{
std::vector<std::pair<std::string, std::function<void()>>>& Runs()
{
	static std::vector<std::pair<std::string, std::function<void()>>> All;
	return All;
}

/** Plays a run in a process of its own. */
pid_t Start(const std::function<void()>& Body)
{
	std::fflush(stdout);
	const pid_t Child = fork();
	if (Child == 0)
	{
		Body();
		for (const std::string& Line : StandIn::Process().Log)
		{
			std::printf("  logged unexpectedly: %s\n", Line.c_str());
		}
		std::fflush(stdout);
		_exit(StandIn::Process().Failures > 0 || !StandIn::Process().Log.empty());
	}
	StandIn::Require(Child > 0, "a run could not be started");
	return Child;
}
}

int main(int Count, char** Arguments)
{
	for (const auto& Entry : StandIn::AutomationTests())
	{
		AddRun(Entry.first.c_str(), [Test = Entry.second] { EXPECT(Test->RunTest({})); });
	}
	int32 Played = 0;
	int32 Failed = 0;
	std::map<pid_t, std::string> Playing;
	const auto AwaitAllBut = [&](int64 Most)
	{
		while (std::ssize(Playing) > Most)
		{
			int Status = -1;
			const std::string Name = Playing.extract(wait(&Status)).mapped();
			std::printf("%s %s\n", Status == 0 ? "ok    " : "FAILED", Name.c_str());
			++Played;
			Failed += Status != 0;
		}
	};
	for (const auto& [Name, Body] : Runs())
	{
		if (Count < 2 || Name.find(Arguments[1]) != std::string::npos)
		{
			AwaitAllBut(sysconf(_SC_NPROCESSORS_ONLN) - 1);
			Playing[Start(Body)] = Name;
		}
	}
	AwaitAllBut(0);
	std::printf("%d played, %d failed\n", Played, Failed);
	std::fflush(stdout);
	// The stand-in's classes are never freed, so there is no use in a search for leaks.
	_exit(Played == 0 || Failed > 0);
}

bool AddRun(const char* Name, std::function<void()> Body)
{
	Runs().emplace_back(Name, std::move(Body));
	return true;
}

void Expect(bool bHolds, const std::string& What, const char* File, int32 Line)
{
	if (!bHolds)
	{
		std::printf("  %s:%d: %s\n", File, Line, What.c_str());
		std::fflush(stdout);
		++StandIn::Process().Failures;
	}
}

size_t TakeFromLog(const std::string& Text)
{
	return std::erase_if(
		StandIn::Process().Log, [&Text](const std::string& Line) { return Line.find(Text) != std::string::npos; });
}
