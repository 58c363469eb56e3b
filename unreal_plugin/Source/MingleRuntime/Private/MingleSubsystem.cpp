#include "MingleSubsystem.h"

#include "Level/MingleFloor.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "MingleOrderAction.h"
#include "Session/MingleSession.h"
#include "SocialGroup.h"
#include "VHSocialGroups.h"

namespace
{
void OrderUser(
	const UMingleSubsystem& Subsystem, APlayerController* Player, const TCHAR* Call, FMingleSession::FOrder Order)
{
	FMingleSession* Session = FMingleSession::ForCall(Subsystem, Player, Call);
	if (!Session)
	{
		return;
	}
	Session->Queue(
		[Subject = TWeakObjectPtr<APlayerController>(Player), Call, Work = MoveTemp(Order)](FMingleSession& Self)
		{
			if (const MingleUserId Id = Self.Users.IdOf(Subject.Get()))
			{
				Mingle::Succeeded(Work(Self, Id), Subject.Get(), Call);
				return;
			}
			Mingle::Warn(Subject.Get(),
				FString::Printf(
					TEXT("%s needs a player, and Players Are Users in Project Settings > Plugins > Mingle."), Call));
		});
}
}

void UMingleSubsystem::SetUserSpeaking(APlayerController* Player, bool bSpeaking)
{
	OrderUser(*this, Player, TEXT("Set User Speaking"),
		[bSpeaking](FMingleSession& Self, uint64 Id) { return mingle_set_user_speaking(Self.Core, Id, bSpeaking); });
}

void UMingleSubsystem::SetUserPresence(APlayerController* Player, EMinglePresence Presence)
{
	OrderUser(*this, Player, TEXT("Set User Presence"),
		[Presence](FMingleSession& Self, uint64 Id)
		{ return mingle_set_user_presence(Self.Core, Id, static_cast<MinglePresence>(Presence)); });
}

void UMingleSubsystem::SetDetailDistance(float Distance)
{
	if (FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Set Detail Distance")))
	{
		Running->Queue(
			[Distance](FMingleSession& Self)
			{
				Mingle::Succeeded(mingle_set_detail_distance(Self.Core, Mingle::ToMetres(Distance)), nullptr,
					TEXT("Set Detail Distance was refused"));
			});
	}
}

void UMingleSubsystem::SetScrolling(bool bScrolling)
{
	if (FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Set Scrolling")))
	{
		Running->Queue([bScrolling](FMingleSession& Self) { mingle_set_scrolling(Self.Core, bScrolling); });
	}
}

void UMingleSubsystem::RaiseStimulus(FVector Location, EMingleResponse Response, float Radius, float Seconds)
{
	if (FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Raise Stimulus")))
	{
		const FVector Floor = Location.ContainsNaN() ? Location : Mingle::FloorUnder(*GetWorld(), Location);
		Running->Queue(
			[Def = Mingle::ToStimulus(Floor, Response, Radius, Seconds)](FMingleSession& Self) {
				Mingle::Succeeded(mingle_raise_stimulus(Self.Core, &Def), nullptr, TEXT("Raise Stimulus was refused"));
			});
	}
}

TArray<ASocialGroup*> UMingleSubsystem::GetGroups() const
{
	TArray<ASocialGroup*> Groups;
	for (const TWeakObjectPtr<ASocialGroup>& Group : GroupsInPlay)
	{
		if (Group.IsValid())
		{
			Groups.Add(Group.Get());
		}
	}
	return Groups;
}

TArray<uint8> UMingleSubsystem::SaveSnapshot()
{
	FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Save Snapshot"));
	return Running ? Running->Save() : TArray<uint8>();
}

bool UMingleSubsystem::LoadSnapshot(const TArray<uint8>& Snapshot)
{
	FMingleSession* Running = FMingleSession::ForCall(*this, nullptr, TEXT("Load Snapshot"));
	// A spare world tries the bytes now. The real one waits until the level's actors have all begun play.
	if (!Running ||
		!Mingle::Succeeded(mingle_restore(FMingleCore(), Snapshot.GetData(), static_cast<size_t>(Snapshot.Num())),
			nullptr, TEXT("Load Snapshot was refused")))
	{
		return false;
	}
	Running->Queue([Snapshot](FMingleSession& Self) { Self.Restore(Snapshot); });
	return true;
}

void UMingleSubsystem::Initialize(FSubsystemCollectionBase& Collection)
{
	Super::Initialize(Collection);
	Session = MakePimpl<FMingleSession>(*this, *GetWorld());
}

void UMingleSubsystem::Deinitialize()
{
	Session.Reset();
	Super::Deinitialize();
}

void UMingleSubsystem::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	// Over a copy, because a handler may spawn or destroy groups.
	for (ASocialGroup* Group : GetGroups())
	{
		Group->Present();
	}
	RemoteAgents.RemoveAll(
		[](const TWeakObjectPtr<UVHSocialGroups>& Agent) { return !Agent.IsValid() || Agent->bLeftPlay; });
	// Moving an actor runs its overlap events.
	const TArray<TWeakObjectPtr<UVHSocialGroups>> Remote = RemoteAgents;
	for (const TWeakObjectPtr<UVHSocialGroups>& Agent : Remote)
	{
		if (Agent.IsValid())
		{
			Agent->Interpolate(DeltaTime);
		}
	}
	if (FMingleSession* Running = FMingleSession::Of(*this))
	{
		Running->Exchange(DeltaTime);
	}
}

TStatId UMingleSubsystem::GetStatId() const
{
	RETURN_QUICK_DECLARE_CYCLE_STAT(UMingleSubsystem, STATGROUP_Tickables);
}

bool UMingleSubsystem::DoesSupportWorldType(const EWorldType::Type WorldType) const
{
	return WorldType == EWorldType::Game || WorldType == EWorldType::PIE;
}
