// Furniture for the runs of places, and a tavern that is made of placed actors alone.
#pragma once

#include "Floors.h"
#include "Harness.h"
#include "MinglePlace.h"
#include "MingleRoutine.h"
#include "MingleSource.h"

inline FMingleGoal GoalOf(EMingleGoalKind Kind, const FVector& Location = FVector::ZeroVector)
{
	return {.Kind = Kind, .Location = Location};
}

inline FMingleGoal GoalOf(EMingleGoalKind Kind, AActor* Target)
{
	return {.Kind = Kind, .Target = Target};
}

/** Two chairs that face each other across a table, along Y. All three are solid, and cut the navigation mesh. */
inline AMinglePlace* PlaceTable(FGame& Game, const char* Name, double X, double Y)
{
	AMinglePlace* Table = Game.Place<AMinglePlace>(Name, X, Y, 90.0);
	Table->Kind = TEXT("Table");
	Table->bConverses = true;
	Table->Slots = {
		{{-70.0, 0.0, 0.0}, 0.0f, EMinglePosture::Seated}, {{70.0, 0.0, 0.0}, 180.0f, EMinglePosture::Seated}};
	Game.Level.bHasNavMesh = true;
	Game.Level.Solids.push_back({{{X - 40.0, Y - 35.0, 0.0}, {X + 40.0, Y + 35.0, 75.0}}});
	Game.Level.Solids.push_back({{{X - 20.0, Y - 90.0, 0.0}, {X + 20.0, Y + 90.0, 47.0}}});
	return Table;
}

/** Guests come in at the door, queue at the bar, sit at a table and go home, while a waiter does a round. */
struct FTavern
{
	explicit FTavern(FGame& InGame)
		: Game(InGame)
	{
		Bar->Slots[0].Posture = EMinglePosture::Leaning;
		Bar->Queue = {{-100.0, 0.0, 0.0}, {-500.0, 0.0, 0.0}};
		Bar->Seconds = 4.0f;
		Bar->UpToSeconds = 5.0f;
		Tables[0]->Seconds = Tables[1]->Seconds = 15.0f;
		Evening->Steps = {{GoalOf(EMingleGoalKind::UsePlace, Bar)},
			{{.Kind = EMingleGoalKind::UseAnyPlace, .PlaceKind = TEXT("table")}},
			{GoalOf(EMingleGoalKind::Exit, FVector(-400.0, 0.0, 0.0))}};
		Door->Goal = GoalOf(EMingleGoalKind::Routine, Evening);
		Door->Rate = 1.0f;
		Door->MostAtOnce = 5;
		Round->bLooped = true;
		Round->Steps = {{GoalOf(EMingleGoalKind::MoveTo, FVector(300.0, 0.0, 0.0))},
			{GoalOf(EMingleGoalKind::Stay), 2.0f}, {GoalOf(EMingleGoalKind::MoveTo)}};
		Waiter->SocialGroups->StartingGoal = GoalOf(EMingleGoalKind::Routine, Round);
	}

	TArray<AActor*> Sitters() const
	{
		return Door->GetPeople().FilterByPredicate(
			[](const AActor* Guest) { return AgentOf(Guest)->SeatedWeight == 1.0f; });
	}

	FGame& Game;
	AMinglePlace* Bar = Game.Place<AMinglePlace>("Bar", 700.0, 0.0);
	AMinglePlace* Tables[2] = {PlaceTable(Game, "West", 300.0, 400.0), PlaceTable(Game, "East", 700.0, 400.0)};
	AMingleRoutine* Evening = Game.Place<AMingleRoutine>("Evening", 0.0, 400.0);
	AMingleRoutine* Round = Game.Place<AMingleRoutine>("Round", 300.0, 700.0);
	AMingleSource* Door = Game.Place<AMingleSource>("Door", -200.0, 0.0);
	AVirtualHuman* Waiter = Game.Human("Waiter", 300.0, 700.0);
};

/** Notes an agent's events of places and leaders, such as "taken:Bar:0". */
inline void Listen(const AActor* Actor, std::string& Heard)
{
	UVHSocialGroups& Agent = *AgentOf(Actor);
	const auto Noter = [&Heard](const std::string& Word)
	{
		return [&Heard, Word](AMinglePlace* Place, auto Number)
		{ Note(Heard, Word + ":" + (Place ? NameOf(Place) : "") + ":" + std::to_string(static_cast<int32>(Number))); };
	};
	Agent.OnQueued.StandIn.push_back(Noter("queued"));
	Agent.OnSlotTaken.StandIn.push_back(Noter("taken"));
	Agent.OnSlotLeft.StandIn.push_back(Noter("left"));
	Agent.OnUseFailed.StandIn.push_back(Noter("failed"));
	Agent.OnLeaderLost.StandIn.push_back([&Heard] { Note(Heard, "lost"); });
}
