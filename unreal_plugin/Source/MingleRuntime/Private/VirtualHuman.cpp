#include "VirtualHuman.h"

#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Components/StaticMeshComponent.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "Level/MingleShapes.h"
#include "VHGazing.h"
#include "VHSocialGroups.h"
#include "VHSpeech.h"

AVirtualHuman::AVirtualHuman()
{
	SocialGroups = CreateDefaultSubobject<UVHSocialGroups>(TEXT("VHSocialGroups"));
	Gazing = CreateDefaultSubobject<UVHGazing>(TEXT("VHGazing"));
	Speech = CreateDefaultSubobject<UVHSpeech>(TEXT("VHSpeech"));

	constexpr float HalfHeight = 88.0f;
	GetCapsuleComponent()->InitCapsuleSize(SocialGroups->Traits.Radius, HalfHeight);
	// As Epic's mannequins need: they face along Y, with their feet at the origin.
	GetMesh()->SetRelativeLocationAndRotation(FVector(0.0, 0.0, -HalfHeight), FRotator(0.0, -90.0, 0.0));

	AutoPossessAI = EAutoPossessAI::PlacedInWorldOrSpawned;
	bUseControllerRotationYaw = false;
	GetCharacterMovement()->bOrientRotationToMovement = false;

	Figure = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Figure"));
	Mingle::MakeShape(*Figure, EMingleShape::Cylinder, FVector(0.4, 0.4, 1.75));
	Figure->SetupAttachment(GetCapsuleComponent());
	Visor = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Visor"));
	Mingle::MakeShape(*Visor, EMingleShape::Cube, FVector(0.2, 0.25, 0.08));
	Visor->SetupAttachment(GetCapsuleComponent());
	Visor->SetRelativeLocation(FVector(17.0, 0.0, 72.0));
}

void AVirtualHuman::OnConstruction(const FTransform& Transform)
{
	Super::OnConstruction(Transform);
	ShowFigureIfBare();
}

void AVirtualHuman::BeginPlay()
{
	Super::BeginPlay();
	// Again, because a cooked level's actors are not constructed, and Begin Play may have chosen a mesh.
	ShowFigureIfBare();
}

void AVirtualHuman::ShowFigureIfBare()
{
	const bool bBare = bShowFigure && (!GetMesh() || !GetMesh()->GetSkeletalMeshAsset());
	Figure->SetVisibility(bBare);
	Visor->SetVisibility(bBare);
}
