// Replication without a wire: only the latest values arrive, and a pointer to an actor that the client lacks is null.
#include "Components/ActorComponent.h"
#include "GameFramework/Actor.h"
#include "Net/UnrealNetwork.h"
#include "StandIn.h"
#include "StandInProperties.h"

namespace
{
void Send(UObject& From, UObject& To, UWorld* Client)
{
	TArray<FLifetimeProperty> Listed;
	From.GetLifetimeReplicatedProps(Listed);
	const std::vector<StandIn::FProperty> Theirs = StandIn::PropertiesOf(From);
	const std::vector<StandIn::FProperty> Ours = StandIn::PropertiesOf(To);
	for (size_t Index = 0; Index < Theirs.size(); ++Index)
	{
		const StandIn::FProperty& Property = Theirs[Index];
		const bool bListed = Listed.ContainsByPredicate(
			[&Property](const FLifetimeProperty& Each) { return Each.StandIn == Property.Name; });
		StandIn::Require(bListed == Property.bReplicated, "a property's Replicated and its DOREPLIFETIME disagree");
		if (!bListed)
		{
			continue;
		}
		const StandIn::FArchive Value = StandIn::Read(
			Property, [Client](UObject* Target) { return StandIn::ProxyOf(Client, Cast<AActor>(Target)); }, true);
		if (Value.Items != StandIn::Read(Ours[Index], std::identity()).Items)
		{
			StandIn::Write(Ours[Index], Value);
			++Client->StandInLevel->Updates[From.GetClass()->GetName()];
			if (Property.Notify)
			{
				Property.Notify(To);
			}
		}
	}
}

void SendActor(AActor& From, AActor& To, UWorld* Client)
{
	if (From.IsReplicatingMovement())
	{
		To.SetActorLocationAndRotation(From.GetActorLocation(), From.GetActorRotation());
	}
	Send(From, To, Client);
	for (UActorComponent* Component : From.GetComponents())
	{
		if (Component->StandInComponent.bReplicated)
		{
			Send(*Component, *To.StandInFind(Component->GetClass()), Client);
		}
	}
}
}

AActor* StandIn::ProxyOf(UWorld* Client, const AActor* ServerActor)
{
	return Client->StandInLevel->Proxies[SerialOf(ServerActor)].Get();
}

void StandIn::Replicate(UWorld* Server, UWorld* Client, const std::function<bool(AActor*)>& IsRelevant)
{
	const auto IsSent = [&IsRelevant](AActor* Actor)
	{ return Actor && Actor->GetIsReplicated() && Actor->HasActorBegunPlay() && (!IsRelevant || IsRelevant(Actor)); };
	for (const auto& [Serial, Proxy] : std::map(Client->StandInLevel->Proxies))
	{
		if (Proxy.IsValid() && !IsSent(Cast<AActor>(Resolve(Serial))))
		{
			Proxy->Destroy();
		}
	}
	// As in the engine, a new actor gets its properties, and hears of them, before it begins play.
	for (const TWeakObjectPtr<AActor>& Weak : Server->StandInLevel->Actors)
	{
		AActor* Actor = Weak.Get();
		if (!IsSent(Actor))
		{
			continue;
		}
		TWeakObjectPtr<AActor>& Proxy = Client->StandInLevel->Proxies[SerialOf(Actor)];
		if (!Proxy.IsValid())
		{
			Proxy = Place(Client, Actor->GetClass(), Actor->GetName(), Actor->GetActorLocation());
		}
		SendActor(*Actor, *Proxy.Get(), Client);
		Proxy->StandInBeginPlay();
	}
}
