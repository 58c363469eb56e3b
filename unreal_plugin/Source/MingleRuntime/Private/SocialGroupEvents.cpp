#include "SocialGroup.h"

#include "GameFramework/PlayerState.h"
#include "Level/MingleLinePlayer.h"
#include "VHSocialGroups.h"

// Any handler may destroy a member, and so call Announce from within Announce. Hence the copies of the state.

void ASocialGroup::Present()
{
	if (bHasNews || bHasNewScript)
	{
		Announce(Latest);
	}
	if (LinePlayer.IsValid() && LinePlayer->Update() && GroupId != 0)
	{
		FinishLine();
	}
}

void ASocialGroup::Announce(FMingleGroupState State)
{
	bHasNews = false;
	if (!LinePlayer.IsValid())
	{
		LinePlayer = MakePimpl<FMingleLinePlayer>(*this, CookedFaces);
	}
	if (bLeftPlay)
	{
		State.Clear();
	}
	// Leave out the actors that have gone, and those that have yet to reach this client.
	State.Members.RemoveAll([](const AActor* Member) { return !UVHSocialGroups::Of(Member); });
	State.Players.RemoveAll([](const FMingleNoticedPlayer& Noticed) { return !IsValid(Noticed.Player.Get()); });
	if (!UVHSocialGroups::Of(State.Speaker) || !Script.IsValidIndex(State.Line))
	{
		State.EndLine(true);
	}

	if (!UVHSocialGroups::Of(State.Talker))
	{
		State.Talker = nullptr;
	}

	const FMingleGroupState Before = Announced;
	Announced = State;
	AnnounceLineEnd(Before, State);
	if (Before.Talker && Before.Talker != State.Talker)
	{
		OnTurnEnded.Broadcast(Before.Talker);
	}
	AnnounceMembers(Before, State);
	AnnouncePlayers(Before, State);
	LoadScript();
	AnnounceStatus(Before.Dialogue, State.Dialogue);
	AnnounceLineStart(Before, State);
	if (State.Talker && State.Talker != Before.Talker)
	{
		OnTurnStarted.Broadcast(State.Talker);
	}
}

void ASocialGroup::AnnounceStatus(EMingleDialogueStatus Before, EMingleDialogueStatus Now)
{
	if (Now == Before)
	{
		return;
	}
	if (Now == EMingleDialogueStatus::Finished)
	{
		OnDialogueFinished.Broadcast();
	}
	else if (Now == EMingleDialogueStatus::Paused)
	{
		OnDialoguePaused.Broadcast();
	}
	else if (Before == EMingleDialogueStatus::Paused && Now != EMingleDialogueStatus::Stopped)
	{
		OnDialogueResumed.Broadcast();
	}
}

void ASocialGroup::LoadScript()
{
	if (!bHasNewScript || bLeftPlay)
	{
		return;
	}
	bHasNewScript = false;
	LinePlayer->Load(Script);
	for (const AActor* Member : Announced.Members)
	{
		LinePlayer->LoadFacesFor(*Member, Script);
	}
	TArray<FString> Files;
	for (const FMingleDialogueLine& Line : Script)
	{
		if (!Line.AnimationFile.IsEmpty())
		{
			Files.AddUnique(Line.AnimationFile);
		}
	}
	for (const FString& File : Files)
	{
		OnPreloadAnimation.Broadcast(File);
	}
}

void ASocialGroup::AnnounceLineEnd(const FMingleGroupState& Before, const FMingleGroupState& Now)
{
	if (Before.Line != INDEX_NONE && (Now.Line == INDEX_NONE || Now.Turn != Before.Turn))
	{
		const bool bInterrupted = Now.InterruptedTurn >= Before.Turn;
		LinePlayer->Stop(bInterrupted);
		(bInterrupted ? OnLineInterrupted : OnLineFinished).Broadcast(Before.Speaker, Before.Line);
	}
}

void ASocialGroup::AnnounceLineStart(const FMingleGroupState& Before, const FMingleGroupState& Now)
{
	const bool bNew = Now.Line != INDEX_NONE && (Before.Line == INDEX_NONE || Now.Turn != Before.Turn);
	if (bNew && Announced.Line != INDEX_NONE)
	{
		OnLineStarted.Broadcast(Now.Speaker, Now.Line);
	}
	if (bNew && Announced.Line != INDEX_NONE)
	{
		FMingleLinePlayer::Prime(Script[(Now.Line + 1) % Script.Num()]);
		LinePlayer->Start(*Now.Speaker, Script[Now.Line]);
	}
}

void ASocialGroup::AnnounceMembers(const FMingleGroupState& Before, const FMingleGroupState& Now)
{
	for (const TObjectPtr<AActor>& Member : Before.Members)
	{
		if (Member && !Now.Members.Contains(Member))
		{
			if (UVHSocialGroups* Agent = Member->FindComponentByClass<UVHSocialGroups>())
			{
				// On a client, the group that it has moved to may have been heard from first.
				if (Agent->CurrentGroup.Get() == this)
				{
					Agent->CurrentGroup.Reset();
				}
				Agent->OnLeftGroup.Broadcast(this);
			}
			OnMemberLeft.Broadcast(Member);
		}
	}
	for (const TObjectPtr<AActor>& Member : Now.Members)
	{
		UVHSocialGroups* Agent = UVHSocialGroups::Of(Member);
		if (Agent && !Before.Members.Contains(Member) && Announced.Members.Contains(Member))
		{
			Agent->CurrentGroup = this;
			Agent->OnJoinedGroup.Broadcast(this);
			OnMemberJoined.Broadcast(Member);
		}
	}
}

void ASocialGroup::AnnouncePlayers(const FMingleGroupState& Before, const FMingleGroupState& Now)
{
	for (const FMingleNoticedPlayer& Noticed : Before.Players)
	{
		if (Now.StateOf(Noticed.Player) == EMingleUserState::Idle)
		{
			OnUserStateChanged.Broadcast(Noticed.Player, EMingleUserState::Idle);
		}
	}
	for (const FMingleNoticedPlayer& Noticed : Now.Players)
	{
		if (Before.StateOf(Noticed.Player) != Noticed.State)
		{
			OnUserStateChanged.Broadcast(Noticed.Player, Noticed.State);
		}
	}
}
