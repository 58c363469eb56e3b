#include "Session/MingleSources.h"

#include "Hash/CityHash.h"
#include "Level/MingleLifetime.h"
#include "Level/MingleNavMesh.h"
#include "MingleSource.h"
#include "Session/MingleAgents.h"
#include "VHSocialGroups.h"

void FMingleSources::Welcome(const MingleEvent& Entered)
{
	// It may have exited already, or have been given its actor by a load.
	MingleAgentState State = {};
	if (Agents.Find(Entered.agent) || mingle_get_agent(Core, Entered.agent, &State, sizeof(State)) != MINGLE_STATUS_OK)
	{
		return;
	}
	AMingleSource* Source = Cast<AMingleSource>(FindByTag(State.tag));
	AActor* Person = Source ? Embody(*Source, State) : nullptr;
	if (!Person)
	{
		mingle_remove_agent(Core, State.id);
		return;
	}
	if (Source->bVariesTraits)
	{
		UVHSocialGroups& Agent = *UVHSocialGroups::Of(Person);
		const EMingleGender Gender = Agent.Traits.Gender;
		Agents.TakeTraits(Agent);
		Agent.Traits.Gender = Gender;
	}
	Source->OnAgentEntered.Broadcast(Person);
}

void FMingleSources::DestroyPeople()
{
	for (AMingleDirectingActor* Source : GetActors())
	{
		Mingle::DestroyAll(Cast<AMingleSource>(Source)->People);
	}
}

bool FMingleSources::Recall(const MingleAgentState& State)
{
	AMingleSource* Source = Cast<AMingleSource>(FindByTag(State.tag));
	return Source && Embody(*Source, State);
}

AActor* FMingleSources::Embody(AMingleSource& Source, const MingleAgentState& State)
{
	const TArray<TSubclassOf<AActor>> Types =
		Source.VHTypes.FilterByPredicate([](const TSubclassOf<AActor>& Type) { return Type.Get() != nullptr; });
	if (Types.IsEmpty())
	{
		return nullptr;
	}
	// The id decides the type, so that a load brings back the same one.
	const uint64 Draw = CityHash64(reinterpret_cast<const char*>(&State.id), sizeof(State.id));
	UClass* Class = Types[static_cast<int32>(Draw % static_cast<uint64>(Types.Num()))].Get();
	AActor* Person = Agents.Embody(Class, State, Source);
	if (Person)
	{
		Source.People.RemoveAll([](const TWeakObjectPtr<AActor>& Each) { return !Each.IsValid(); });
		Source.People.Add(Person);
	}
	return Person;
}

void FMingleSources::Replace(AMingleDirectingActor* Actor, uint64 OldId, uint64 NewId)
{
	mingle_remove_source(Core, OldId);
}

bool FMingleSources::AwaitsGround() const
{
	return !Mingle::HasGround(Core) && FMingleNavMesh(World).IsBeingBuilt();
}
