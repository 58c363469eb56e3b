#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class FMingleAgents;
class FMingleUsers;

/** Turns the library's body language into what VHBodyLanguage shows. It stays off until an agent has one. */
class FMingleExpressions
{
public:
	FMingleExpressions(MingleWorld* InCore, const FMingleAgents& InAgents, const FMingleUsers& InUsers)
		: Core(InCore)
		, Agents(InAgents)
		, Users(InUsers)
	{
	}

	MingleStatus ReportLoudness(MingleAgentId Id, float Loudness);
	void Show(MingleAgentId Id, float DeltaTime);

	/** A snapshot brings its own switch. */
	void Forget() { bEnabled = false; }

private:
	void Enable();

	MingleWorld* Core;
	const FMingleAgents& Agents;
	const FMingleUsers& Users;
	bool bEnabled = false;
};
