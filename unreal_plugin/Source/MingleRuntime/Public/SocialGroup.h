#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MingleFaceTypes.h"
#include "MingleGroupState.h"
#include "MingleTypes.h"
#include "Templates/PimplPtr.h"
#include "Templates/SubclassOf.h"
#include "SocialGroup.generated.h"

class FMingleLinePlayer;
class UStaticMeshComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FMingleGroupEventSignature);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleMemberSignature, AActor*, VH);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMingleUserStateSignature, APlayerState*, Player, EMingleUserState, State);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMingleLineSignature, AActor*, Speaker, int32, Line);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMinglePreloadSignature, const FString&, AnimationFile);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleGroupStuckSignature, EMingleStuckReason, Reason);

/**
 * A conversation group, whose members stand in a ring round the actor. Put it on the floor. Its distances and its
 * place can change during play. Orders are the server's, and take effect at the end of the frame.
 */
UCLASS(Blueprintable)
class MINGLERUNTIME_API ASocialGroup : public AActor
{
	GENERATED_BODY()

public:
	ASocialGroup();

	/** The actors that form the group as play begins. Each needs a VHSocialGroups component. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Social Group",
		meta = (EditCondition = "!bSpawnAsGroup", ExposeOnSpawn = true))
	TArray<TObjectPtr<AActor>> AgentsInGroup;

	/** Whether the members are spawned, already in formation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group", meta = (ExposeOnSpawn = true))
	bool bSpawnAsGroup = false;

	/** How many members to spawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group",
		meta = (EditCondition = "bSpawnAsGroup", ClampMin = 0, UIMax = 10, ExposeOnSpawn = true))
	int32 GroupSize = 3;

	/** The kinds of member to spawn. Each is used once before any is repeated. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group",
		meta = (DisplayName = "VH Types", EditCondition = "bSpawnAsGroup", ExposeOnSpawn = true))
	TArray<TSubclassOf<AActor>> VHTypes;

	/** The distance between neighbours on the ring. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group", meta = (ClampMin = 0, ForceUnits = "cm"))
	float ConversationDistance = 140.0f;

	/** A player this near the ring is glanced at. It must exceed Join Distance. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group", meta = (ClampMin = 0, ForceUnits = "cm"))
	float GazeDistance = 220.0f;

	/** How far beyond Join Distance a player who has joined may drift. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group", meta = (ClampMin = 0, ForceUnits = "cm"))
	float StillStandingVariance = 100.0f;

	/** A player this near the ring who faces the group joins it. It must be at least Still Standing Variance. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group", meta = (ClampMin = 0, ForceUnits = "cm"))
	float JoinDistance = 100.0f;

	/** A player who looks within this angle of the centre faces the group. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group",
		meta = (ClampMin = 0, ClampMax = 180, ForceUnits = "deg"))
	float ToGroupThreshold = 30.0f;

	/** The lines, in the order spoken. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Dialogue")
	TArray<FMingleDialogueLine> Dialogues;

	/** Whether the dialogue starts by itself. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Social Group|Dialogue", meta = (ScriptName = "StartsDialogue"))
	bool bStartDialogue = false;

	/** How many members share the lines, in turn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Dialogue", meta = (ClampMin = 1, UIMax = 10))
	int32 NumberOfAgentsInConversation = 2;

	/** Whether the first line follows the last. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Dialogue")
	bool bLoopDialogue = false;

	/** Whether the dialogue pauses while Set User Speaking is on for a player who has joined. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Dialogue")
	bool bPausesWhileUserSpeaks = false;

	/** Whether the dialogue pauses when the last player leaves, until a player joins. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Dialogue")
	bool bPausesWhenUserLeaves = false;

	/** From 0 for a perfect ring to 1 for a casual one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life", meta = (ClampMin = 0, ClampMax = 1))
	float Irregularity = 0.0f;

	/** Whether the ring opens a gap toward a player who has joined. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life")
	bool bOpensForUsers = true;

	/** Whether members take turns to speak while no dialogue plays. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life")
	bool bSmallTalk = false;

	/** Whether mingling agents may join unasked. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life")
	bool bWelcomesMinglers = true;

	/** Whether turns of small talk and of Set Agent Speaking raise On Turn Started and On Turn Ended. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life")
	bool bAnnouncesTurns = false;

	/** A leaving player joins again after facing the group from Join Distance for this long. With 0, never. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life", meta = (ClampMin = 0, ForceUnits = "s"))
	float RejoinSeconds = 0.0f;

	/** About the share of the time that a listener looks at the speaker. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life", meta = (ClampMin = 0, ClampMax = 1))
	float GazeAtSpeaker = 0.66f;

	/** About the share of the time that a speaker looks at listeners. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life", meta = (ClampMin = 0, ClampMax = 1))
	float GazeAtListeners = 0.56f;

	/** About the share of the time that a listener looks at a silent player who has joined. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Social Group|Life", meta = (ClampMin = 0, ClampMax = 1))
	float GazeAtUser = 0.15f;

	/** What a snapshot knows it by. Only a group that your game spawns needs one, set in the frame of the spawn. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, AdvancedDisplay, Category = "Social Group")
	FString SaveName;

	/** Makes an agent walk to the group, and join it when close enough. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void JoinGroup(AActor* VH);

	/** Makes an agent that is in no other group a member at once, wherever it is. It then walks to its slot. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void AddMember(AActor* VH);

	/** Takes an agent out of this group, or off its way to it. It stays where it is until it is sent somewhere. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void LeaveGroup(AActor* VH);

	/** Walks the members to a point together, where they form the ring again. The actor goes with them. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void MoveTo(FVector Location);

	/** Like Move To, but through these points, whatever the navigation mesh says. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void MoveAlong(const TArray<FVector>& Waypoints);

	/** Sets Conversation Distance and Irregularity so that members stand as real people do. */
	UFUNCTION(BlueprintCallable, CallInEditor, Category = "Social Group")
	void UseNaturalPreset();

	/** Replaces the dialogue with what the Dialogue properties now say, and loads its sounds in the background. */
	UFUNCTION(BlueprintCallable, Category = "Social Group|Dialogue")
	void SetupDialogue();

	/** Starts the dialogue from its first line, unless it is under way. Changed lines are set up first. */
	UFUNCTION(BlueprintCallable, Category = "Social Group|Dialogue")
	void StartDialogue();

	/** Starts the dialogue at a line, counted from 0. One that is under way jumps there, which is how to branch. */
	UFUNCTION(BlueprintCallable, Category = "Social Group|Dialogue")
	void StartDialogueAt(int32 Line);

	/** Pauses the dialogue, which keeps its place and its cast. A line that this cuts off will start again. */
	UFUNCTION(BlueprintCallable, Category = "Social Group|Dialogue")
	void PauseDialogue();

	/** Ends a pause, whether Pause Dialogue or a player who left began it. */
	UFUNCTION(BlueprintCallable, Category = "Social Group|Dialogue")
	void ResumeDialogue();

	/** Stops the dialogue, and interrupts its line. */
	UFUNCTION(BlueprintCallable, Category = "Social Group|Dialogue")
	void StopDialogue();

	/** Ends the line that is playing: for lines that something else voices. */
	UFUNCTION(BlueprintCallable, Category = "Social Group|Dialogue")
	void FinishLine();

	UFUNCTION(BlueprintPure, Category = "Social Group")
	TArray<AActor*> GetMembers() const;

	UFUNCTION(BlueprintPure, Category = "Social Group")
	EMingleUserState GetUserState(const APlayerState* Player) const { return Announced.StateOf(Player); }

	UFUNCTION(BlueprintPure, Category = "Social Group|Dialogue")
	EMingleDialogueStatus GetDialogueStatus() const { return Announced.Dialogue; }

	/** The member who speaks a line or has the turn in small talk, if any. */
	UFUNCTION(BlueprintPure, Category = "Social Group|Dialogue")
	AActor* GetSpeaker() const;

	/** Whether it is on its way after Move To. */
	UFUNCTION(BlueprintPure, Category = "Social Group")
	bool IsWalking() const { return Announced.bWalking; }

	/** Whether mingling agents made it. Such a group is destroyed when it breaks up. */
	UFUNCTION(BlueprintPure, Category = "Social Group")
	bool IsSpontaneous() const { return Latest.bSpontaneous; }

	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleUserStateSignature OnUserStateChanged;

	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleMemberSignature OnMemberJoined;

	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleMemberSignature OnMemberLeft;

	/** It has reached the point of Move To. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleGroupEventSignature OnArrived;

	/** It cannot reach the point of Move To, and stands where it is. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleGroupStuckSignature OnStuck;

	UPROPERTY(BlueprintAssignable, Category = "Social Group|Dialogue")
	FMingleLineSignature OnLineStarted;

	UPROPERTY(BlueprintAssignable, Category = "Social Group|Dialogue")
	FMingleLineSignature OnLineFinished;

	UPROPERTY(BlueprintAssignable, Category = "Social Group|Dialogue")
	FMingleLineSignature OnLineInterrupted;

	/** A dialogue that does not loop has played its last line. */
	UPROPERTY(BlueprintAssignable, Category = "Social Group|Dialogue")
	FMingleGroupEventSignature OnDialogueFinished;

	UPROPERTY(BlueprintAssignable, Category = "Social Group|Dialogue")
	FMingleGroupEventSignature OnDialoguePaused;

	UPROPERTY(BlueprintAssignable, Category = "Social Group|Dialogue")
	FMingleGroupEventSignature OnDialogueResumed;

	/** A member begins a turn that is no line. It needs Announces Turns. */
	UPROPERTY(BlueprintAssignable, Category = "Social Group|Life")
	FMingleMemberSignature OnTurnStarted;

	UPROPERTY(BlueprintAssignable, Category = "Social Group|Life")
	FMingleMemberSignature OnTurnEnded;

	/** A line will need this animation file: start loading it. */
	UPROPERTY(BlueprintAssignable, Category = "Social Group|Dialogue")
	FMinglePreloadSignature OnPreloadAnimation;

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
#if WITH_EDITOR
	virtual EDataValidationResult IsDataValid(FDataValidationContext& Context) const override;
	virtual void PostEditChangeProperty(FPropertyChangedEvent& PropertyChangedEvent) override;
	virtual void PreSave(FObjectPreSaveContext SaveContext) override;
#endif

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	friend class AMinglePlace;
	friend class FMingleGroups;
	friend class UMingleSubsystem;
	friend class UVHSocialGroups;

	/** Once a frame on every machine: announces what has been replicated, and plays the line. */
	void Present();
	/** Broadcasts the events that lead from what was last announced to State. */
	void Announce(FMingleGroupState State);
	void LoadScript();
	void AnnounceLineEnd(const FMingleGroupState& Before, const FMingleGroupState& Now);
	void AnnounceMembers(const FMingleGroupState& Before, const FMingleGroupState& Now);
	void AnnouncePlayers(const FMingleGroupState& Before, const FMingleGroupState& Now);
	void AnnounceLineStart(const FMingleGroupState& Before, const FMingleGroupState& Now);
	void AnnounceStatus(EMingleDialogueStatus Before, EMingleDialogueStatus Now);

	/** Only notes the change, because replication comes before Begin Play, where events are bound. */
	UFUNCTION()
	void OnRep_Latest() { bHasNews = true; }

	UFUNCTION()
	void OnRep_Script() { bHasNewScript = true; }

	UPROPERTY(VisibleAnywhere, Category = "Marker")
	TObjectPtr<UStaticMeshComponent> Sphere;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_Latest)
	FMingleGroupState Latest;

	UPROPERTY(Transient)
	FMingleGroupState Announced;

	/** The lines that the simulation has, which Dialogues may no longer be. */
	UPROPERTY(Transient, ReplicatedUsing = OnRep_Script)
	TArray<FMingleDialogueLine> Script;

	/** Empty except in a cooked level or Blueprint. */
	UPROPERTY()
	TArray<FMingleCookedFace> CookedFaces;

	TPimplPtr<FMingleLinePlayer> LinePlayer;
	TArray<TWeakObjectPtr<AActor>> SpawnedMembers;
	/** The simulation's name for it, or 0. */
	uint64 GroupId = 0;
	/** Whether a place decides its members and its location, and whether it was spawned for that. */
	bool bServesPlace = false;
	bool bSpawnedForPlace = false;
	bool bHasNews = false;
	bool bHasNewScript = false;
	bool bLeftPlay = false;
};
