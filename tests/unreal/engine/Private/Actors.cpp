#include "AIController.h"
#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "StandIn.h"

UActorComponent::UActorComponent()
{
	if (GetOwner())
	{
		GetOwner()->StandInActor.Components.Add(this);
	}
}

AActor* UActorComponent::GetOwner() const
{
	return Cast<AActor>(GetOuter());
}

void UActorComponent::RegisterComponent()
{
	OnRegister();
	if (bAutoActivate)
	{
		Activate();
	}
	if (GetOwner()->HasActorBegunPlay() && !StandInComponent.bBegunPlay)
	{
		BeginPlay();
	}
}

void UActorComponent::DestroyComponent()
{
	if (StandInComponent.bBegunPlay)
	{
		EndPlay(EEndPlayReason::Destroyed);
	}
	GetOwner()->StandInActor.Components.Remove(this);
	StandInObject.bGarbage = true;
}

FVector USceneComponent::GetSocketLocation(FName Name) const
{
	FVector Location = DoesSocketExist(Name) ? StandInScene.SocketOffset : FVector::ZeroVector;
	for (const USceneComponent* Each = this; Each; Each = Each->StandInScene.Parent)
	{
		Location = Each->StandInScene.Transform.TransformPosition(Location);
	}
	return Location;
}

FRotator USceneComponent::GetComponentRotation() const
{
	const FQuat Parent =
		StandInScene.Parent ? StandInScene.Parent->GetComponentRotation().Quaternion() : FQuat::Identity;
	return (Parent * StandInScene.Transform.GetRotation()).Rotator();
}

bool AActor::SetRootComponent(USceneComponent* NewRootComponent)
{
	RootComponent = NewRootComponent;
	return true;
}

UObject* AActor::StandInFind(UClass* Class) const
{
	UActorComponent* const* Found =
		GetComponents().FindByPredicate([Class](const UActorComponent* Each) { return StandIn::IsA(Each, Class); });
	return Found ? *Found : nullptr;
}

FTransform AActor::GetActorTransform() const
{
	return RootComponent ? RootComponent->StandInScene.Transform : FTransform();
}

bool AActor::SetActorLocationAndRotation(
	FVector NewLocation, FRotator NewRotation, bool, FHitResult*, ETeleportType Teleport)
{
	StandInActor.Teleports += Teleport != ETeleportType::None;
	StandIn::Require(
		!NewLocation.ContainsNaN() && std::isfinite(NewRotation.Yaw), "an actor was given a pose that is not finite");
	if (RootComponent && (IsRootComponentMovable() || !HasActorBegunPlay()))
	{
		RootComponent->SetRelativeLocationAndRotation(NewLocation, {0.0, std::remainder(NewRotation.Yaw, 360.0), 0.0});
	}
	return RootComponent != nullptr;
}

void AActor::GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const
{
	OutLocation = GetActorLocation();
	OutRotation = GetActorRotation();
}

AActor* AActor::GetAttachParentActor() const
{
	const USceneComponent* Parent = RootComponent ? RootComponent->StandInScene.Parent : nullptr;
	return Parent ? Parent->GetOwner() : nullptr;
}

bool AActor::IsRootComponentMovable() const
{
	return RootComponent && !RootComponent->StandInScene.bStatic;
}

FVector AActor::GetVelocity() const
{
	return RootComponent ? RootComponent->ComponentVelocity : FVector::ZeroVector;
}

FVector APawn::GetVelocity() const
{
	return GetMovementComponent() ? GetMovementComponent()->Velocity : Super::GetVelocity();
}

TObjectPtr<APawn> AController::GetPawn() const
{
	return StandInPawn.Get();
}

ENetMode AActor::GetNetMode() const
{
	return GetWorld()->GetNetMode();
}

void AActor::StandInBeginPlay()
{
	if (IsValid(this) && !HasActorBegunPlay())
	{
		BeginPlay();
		StandIn::Require(HasActorBegunPlay() || !IsValid(this), "BeginPlay did not call its Super");
	}
}

void AActor::StandInEndPlay(EEndPlayReason::Type Reason)
{
	if (HasActorBegunPlay())
	{
		EndPlay(Reason);
		StandIn::Require(!HasActorBegunPlay(), "EndPlay did not call its Super");
	}
}

void AActor::BeginPlay()
{
	for (UActorComponent* Component : TArray(GetComponents()))
	{
		Component->BeginPlay();
		StandIn::Require(Component->StandInComponent.bBegunPlay, "a component's BeginPlay did not call its Super");
	}
	StandInActor.bBegunPlay = true;
	if (StandInActor.BeginPlayEvent)
	{
		StandInActor.BeginPlayEvent();
	}
}

void AActor::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	StandInActor.bBegunPlay = false;
	for (UActorComponent* Component : TArray(GetComponents()))
	{
		if (Component->StandInComponent.bBegunPlay)
		{
			Component->EndPlay(EndPlayReason);
			StandIn::Require(!Component->StandInComponent.bBegunPlay, "a component's EndPlay did not call its Super");
		}
	}
}

bool AActor::Destroy()
{
	if (!std::exchange(StandInActor.bDestroying, true))
	{
		StandInEndPlay(EEndPlayReason::Destroyed);
		StandInObject.bGarbage = true;
		for (UActorComponent* Component : GetComponents())
		{
			Component->StandInObject.bGarbage = true;
		}
	}
	return true;
}

APawn::APawn()
	: AIControllerClass(AAIController::StaticClass())
{
	bReplicates = true;
	SetReplicatingMovement(true);
}

bool APawn::IsPlayerControlled() const
{
	return Cast<APlayerController>(GetController()) != nullptr;
}

void APawn::SpawnDefaultController()
{
	if (!Controller && AIControllerClass && GetNetMode() != NM_Client)
	{
		Controller = GetWorld()->SpawnActor<AAIController>();
		Controller->StandInPawn = this;
	}
}

UPawnMovementComponent* APawn::GetMovementComponent() const
{
	return FindComponentByClass<UPawnMovementComponent>();
}

void APawn::GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const
{
	Super::GetActorEyesViewPoint(OutLocation, OutRotation);
	OutLocation.Z += 64.0;
}

ACharacter::ACharacter()
	: Mesh(CreateDefaultSubobject<USkeletalMeshComponent>(TEXT("Mesh")))
	, CharacterMovement(CreateDefaultSubobject<UCharacterMovementComponent>(TEXT("Movement")))
	, CapsuleComponent(CreateDefaultSubobject<UCapsuleComponent>(TEXT("Capsule")))
{
	RootComponent = CapsuleComponent;
	Mesh->SetupAttachment(CapsuleComponent);
}
